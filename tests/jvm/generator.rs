//! Writes Java whose values come from seeded, well-typed expressions.

use fastrand::Rng;

const INTEGRAL: [&str; 5] = ["byte", "short", "char", "int", "long"];
const NUMERIC: [&str; 7] = ["byte", "short", "char", "int", "long", "float", "double"];

/// The variables that expressions use, named after their types.
const VARIABLES: [&str; 8] = [
    "byte byte_ = -128",
    "short short_ = 32767",
    "char char_ = 65000",
    "int int_ = 33",
    "long long_ = -4611686018427387905L",
    "float float_ = 16777217f",
    "double double_ = -2.5",
    "boolean boolean_ = true",
];

/// In `Folded` the variables are constants, which javac folds. In `Run` they are not, so that the
/// class file has the instructions. Boxing each result shows its type too.
pub(crate) fn source() -> String {
    let mut generator = Generator(Rng::with_seed(1));
    let mut expression = || match generator.0.u8(..6) {
        0 => generator.boolean(3),
        1 => generator.text(),
        2 => generator.number(&NUMERIC, 4),
        3 => generator.number(&NUMERIC, 2),
        _ => generator.number(&INTEGRAL, 4),
    };
    let constants: String =
        (0..400).map(|number| format!("C{number}({}),\n", expression())).collect();
    let fields: String = (0..300).map(|number| format!("Object f{number};\n")).collect();
    let assignments: String =
        (0..300).map(|number| format!("f{number} = {};\n", expression())).collect();
    let declare =
        |modifiers: &str| VARIABLES.map(|variable| format!("{modifiers}{variable};\n")).concat();
    let (finals, locals) = (declare("static final "), declare(""));
    format!(
        "class Generated {{ {finals}
            enum Folded {{ {constants}; final Object v; Folded(Object v) {{ this.v = v; }} }}
            enum Run {{ A; {fields} Run() {{ {locals} {assignments} }} }}
        }}"
    )
}

struct Generator(Rng);

impl Generator {
    fn pick(&mut self, choices: &[&'static str]) -> &'static str {
        choices[self.0.u32(..choices.len() as u32) as usize]
    }

    /// Of one of `types`, or of what they are promoted to. Parentheses are left out where any
    /// grouping is well-typed, so that precedence is tried too.
    fn number(&mut self, types: &[&'static str], depth: u8) -> String {
        let Some(depth) = depth.checked_sub(1) else {
            return self.leaf(types);
        };
        let [left, right] = [(); 2].map(|()| self.number(types, depth));
        match self.0.u8(..8) {
            0 => self.leaf(types),
            1 => format!("({}) ({})", self.pick(types), self.number(&NUMERIC, depth)),
            2 => format!("({} ? {left} : {right})", self.boolean(depth / 2)),
            3 if types == INTEGRAL => format!("{}({left})", self.pick(&["~", "- ", "+ "])),
            3 => format!("- {left}"),
            4 if types == INTEGRAL => format!("{left} {} (({right}) | 1)", self.pick(&["/", "%"])),
            4 => format!("{left} {} (float) ({right})", self.pick(&["/", "%"])),
            5 | 6 if types == INTEGRAL => {
                format!("{left} {} {right}", self.pick(&["&", "|", "^", "<<", ">>", ">>>"]))
            }
            _ => format!("{left} {} {right}", self.pick(&["+", "-", "*"])),
        }
    }

    fn leaf(&mut self, types: &[&'static str]) -> String {
        match (self.pick(types), self.0.u8(..3)) {
            (ty, 0) => format!("{ty}_"),
            ("int", 1) => self.pick(&["Integer.MIN_VALUE", "0", "0777", "0b101", "-1"]).to_owned(),
            ("int", _) => format!("{:#x}", self.0.u32(..) >> self.0.u32(..32)),
            ("long", _) => format!("{}L", self.0.i64(..) >> self.0.u32(..64)),
            ("char", _) => format!("'\\{:o}'", self.0.u8(..)),
            ("float", _) => format!("{}e{}f", self.0.u32(..), self.0.i32(-30..20)),
            ("double", _) => {
                format!("{}.{}e{}", self.0.u32(..), self.0.u32(..), self.0.i32(-20..20))
            }
            (ty, _) => format!("({ty}) {}", self.0.i32(-40_000..40_000)),
        }
    }

    fn boolean(&mut self, depth: u8) -> String {
        let Some(depth) = depth.checked_sub(1) else {
            return self.pick(&["true", "false", "boolean_", "!boolean_"]).to_owned();
        };
        if self.0.bool() {
            let [left, right] = [(); 2].map(|()| self.number(&NUMERIC, depth));
            return format!("({left} {} {right})", self.pick(&["<", "<=", ">", ">=", "==", "!="]));
        }
        let [left, right] = [(); 2].map(|()| self.boolean(depth));
        format!("{left} {} {right}", self.pick(&["&&", "||", "&", "|", "^", "==", "!="]))
    }

    fn text(&mut self) -> String {
        let [first, second, last] = [(); 3].map(|()| self.number(&INTEGRAL, 1));
        format!(r#"({first}) + ({second}) + "|" + ({last}) + ({}) + double_"#, self.boolean(1))
    }
}
