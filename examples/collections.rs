//! A week's rota in an `EnumMap`, and its gaps in an `EnumSet`.

use java_enum::{EnumMap, EnumSet, JavaEnum, enum_set};

#[derive(Clone, Copy, JavaEnum)]
#[java(class = "java.time.DayOfWeek", rename_all = "UPPERCASE", serde)]
enum Day {
    Monday,
    Tuesday,
    Wednesday,
    Thursday,
    Friday,
    Saturday,
    Sunday,
}

const WEEKEND: EnumSet<Day> = enum_set![Day::Saturday, Day::Sunday];

fn main() -> serde_json::Result<()> {
    let shifts = [(Day::Friday, 4), (Day::Monday, 8), (Day::Sunday, 3), (Day::Friday, 2)];
    let mut hours = EnumMap::new();
    for (day, length) in shifts {
        *hours.entry(day).or_insert(0) += length;
    }
    let uncovered = !WEEKEND - hours.key_set();

    println!("hours:              {hours}");
    println!("as JSON:            {}", serde_json::to_string(&hours)?);
    println!("uncovered weekdays: {uncovered}");
    println!("as JSON:            {}", serde_json::to_string(&uncovered)?);
    println!("as BitSet words:    {:?}", uncovered.words());
    Ok(())
}
