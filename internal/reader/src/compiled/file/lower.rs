//! Maps the JVM's two hundred opcodes to the machine's few instructions.

use std::rc::Rc;

use noak::reader::attributes::{ArrayType, Code, RawInstruction as Raw};
use noak::reader::cpool::{Index, Item};

use super::class::Handler;
use super::instruction::Instruction::{self, *};
use super::instruction::{Dispatch, Linkage};
use super::pool::{Pool, damaged};
use crate::Failure;
use crate::java::arithmetic::{self, ComparisonOperator, Shift};
use crate::java::value::{Primitive, Type, Value};

struct Lowering<'a, 'p> {
    pool: &'p Pool<'a>,
    linkages: &'p [Rc<Linkage>],
    /// Where each instruction starts in the method's bytes.
    offsets: Vec<i64>,
}

pub(super) fn code<'a>(
    code: &Code<'a>,
    pool: &Pool<'a>,
    linkages: &[Rc<Linkage>],
) -> Result<(Vec<Instruction>, Vec<Handler>), Failure> {
    let mut offsets = Vec::new();
    for instruction in code.raw_instructions() {
        pool.spend(size_of::<Instruction>())?;
        offsets.push(i64::from(instruction?.0.as_u32()));
    }
    let lowering = Lowering { pool, linkages, offsets };

    let mut instructions = Vec::with_capacity(lowering.offsets.len());
    for instruction in code.raw_instructions() {
        let (offset, raw) = instruction?;
        instructions.push(lowering.instruction(offset.as_u32().into(), raw)?);
    }

    let mut handlers = Vec::new();
    for handler in code.exception_handlers() {
        handlers.push(Handler {
            covered: lowering.first_from(handler.start().as_u32())
                ..lowering.first_from(handler.end().as_u32()),
            start: lowering.position(handler.handler().as_u32().into())?,
            class: handler.catch_type().map(|class| pool.class(class)).transpose()?,
        });
    }
    Ok((instructions, handlers))
}

impl<'a> Lowering<'a, '_> {
    /// The position of the first instruction at or after this offset.
    fn first_from(&self, offset: u32) -> usize {
        self.offsets.partition_point(|&start| start < offset.into())
    }

    fn position(&self, offset: i64) -> Result<usize, Failure> {
        self.offsets.binary_search(&offset).map_err(|_| damaged("a jump lands on no instruction"))
    }

    /// Where a jump by `offset` bytes lands.
    fn target(&self, from: i64, offset: impl Into<i64>) -> Result<usize, Failure> {
        self.position(from + offset.into())
    }

    /// `from` is the instruction's offset in the method's bytes.
    #[rustfmt::skip]
    fn instruction(&self, from: i64, raw: Raw<'a>) -> Result<Instruction, Failure> {
        if let Some((comparison, with, offset)) = branch(&raw) {
            return Ok(Branch(comparison, with, self.target(from, offset)?));
        }
        let pool = self.pool;
        Ok(match raw {
            Raw::LdC { index } | Raw::LdCW { index } => self.constant(index, 1)?,
            Raw::LdC2W { index } => self.constant(index, 2)?,
            Raw::Goto { offset } => Jump(self.target(from, offset)?),
            Raw::GotoW { offset } => Jump(self.target(from, offset)?),
            Raw::IfACmpEq { offset } => BranchIfSame(true, self.target(from, offset)?),
            Raw::IfACmpNe { offset } => BranchIfSame(false, self.target(from, offset)?),
            // noak would overflow on the last case.
            Raw::TableSwitch(table) if table.high() == i32::MAX => Unsupported,
            Raw::TableSwitch(table) => {
                let cases = table.pairs().map(|case| Ok((case.key(), self.target(from, case.offset())?)));
                let default = self.target(from, table.default_offset())?;
                Switch(cases.collect::<Result<_, Failure>>()?, default)
            }
            Raw::LookupSwitch(table) => {
                let cases = table.pairs().map(|case| Ok((case.key(), self.target(from, case.offset())?)));
                let default = self.target(from, table.default_offset())?;
                Switch(cases.collect::<Result<_, Failure>>()?, default)
            }
            Raw::GetField { index } => GetField(pool.member(index)?),
            Raw::GetStatic { index } => GetStatic(pool.member(index)?),
            Raw::PutField { index } => PutField(pool.member(index)?),
            Raw::PutStatic { index } => PutStatic(pool.member(index)?),
            Raw::InvokeStatic { index } => Invoke(Dispatch::Static, pool.member(index)?),
            Raw::InvokeSpecial { index } => Invoke(Dispatch::Special, pool.member(index)?),
            Raw::InvokeVirtual { index } => Invoke(Dispatch::Virtual, pool.member(index)?),
            Raw::InvokeInterface { index, .. } => Invoke(Dispatch::Virtual, pool.member(index)?),
            Raw::InvokeDynamic { index } => {
                let bootstrap = pool.entries.get(index)?.bootstrap_method_attr;
                let linkage = self.linkages.get(usize::from(bootstrap));
                let linkage = linkage.ok_or_else(|| damaged("a call site has no bootstrap method"))?;
                Dynamic(pool.member(index)?, Rc::clone(linkage))
            }
            Raw::New { index } => New(pool.class(index)?),
            Raw::ANewArray { index } => NewArray(pool.class_type(index)?),
            Raw::CheckCast { index } => Check(pool.class(index)?, pool.class_type(index)?),
            Raw::InstanceOf { index } => InstanceOf(pool.class(index)?, pool.class_type(index)?),
            _ => variable(&raw).or_else(|| computation(&raw)).unwrap_or_else(|| other(&raw)),
        })
    }

    fn constant(&self, index: Index<Item<'a>>, width: usize) -> Result<Instruction, Failure> {
        Ok(match (self.pool.value(index)?, self.pool.entries.get(index)?) {
            (Some(value), _) => Push(value),
            (None, Item::Dynamic(_)) => Dynamic(self.pool.member(index)?, Linkage::Other.into()),
            (None, Item::Class(class)) => PushClass(self.pool.text(class.name)?.into()),
            (None, _) => Opaque(0, width, "a method handle"),
        })
    }
}

#[rustfmt::skip]
fn branch(raw: &Raw<'_>) -> Option<(ComparisonOperator, Option<Value>, i16)> {
    use ComparisonOperator::*;
    use Raw::*;
    let zero = Some(Value::Int(0));
    let null = Some(Value::Null);
    Some(match *raw {
        IfEq { offset } => (Equal, zero, offset),          IfICmpEq { offset } => (Equal, None, offset),
        IfNe { offset } => (NotEqual, zero, offset),       IfICmpNe { offset } => (NotEqual, None, offset),
        IfLt { offset } => (Less, zero, offset),           IfICmpLt { offset } => (Less, None, offset),
        IfLe { offset } => (LessOrEqual, zero, offset),    IfICmpLe { offset } => (LessOrEqual, None, offset),
        IfGt { offset } => (Greater, zero, offset),        IfICmpGt { offset } => (Greater, None, offset),
        IfGe { offset } => (GreaterOrEqual, zero, offset), IfICmpGe { offset } => (GreaterOrEqual, None, offset),
        IfNull { offset } => (Equal, null, offset),        IfNonNull { offset } => (NotEqual, null, offset),
        _ => return None,
    })
}

#[rustfmt::skip]
fn variable(raw: &Raw<'_>) -> Option<Instruction> {
    use Raw::*;
    Some(match *raw {
        ALoad0 | ILoad0 | FLoad0 => Load(0, 1),     LLoad0 | DLoad0 => Load(0, 2),
        ALoad1 | ILoad1 | FLoad1 => Load(1, 1),     LLoad1 | DLoad1 => Load(1, 2),
        ALoad2 | ILoad2 | FLoad2 => Load(2, 1),     LLoad2 | DLoad2 => Load(2, 2),
        ALoad3 | ILoad3 | FLoad3 => Load(3, 1),     LLoad3 | DLoad3 => Load(3, 2),
        AStore0 | IStore0 | FStore0 => Store(0, 1), LStore0 | DStore0 => Store(0, 2),
        AStore1 | IStore1 | FStore1 => Store(1, 1), LStore1 | DStore1 => Store(1, 2),
        AStore2 | IStore2 | FStore2 => Store(2, 1), LStore2 | DStore2 => Store(2, 2),
        AStore3 | IStore3 | FStore3 => Store(3, 1), LStore3 | DStore3 => Store(3, 2),
        ALoad { index } | ILoad { index } | FLoad { index } => Load(index.into(), 1),
        ALoadW { index } | ILoadW { index } | FLoadW { index } => Load(index.into(), 1),
        LLoad { index } | DLoad { index } => Load(index.into(), 2),
        LLoadW { index } | DLoadW { index } => Load(index.into(), 2),
        AStore { index } | IStore { index } | FStore { index } => Store(index.into(), 1),
        AStoreW { index } | IStoreW { index } | FStoreW { index } => Store(index.into(), 1),
        LStore { index } | DStore { index } => Store(index.into(), 2),
        LStoreW { index } | DStoreW { index } => Store(index.into(), 2),
        IInc { index, value } => Increment(index.into(), value.into()),
        IIncW { index, value } => Increment(index.into(), value.into()),
        _ => return None,
    })
}

#[rustfmt::skip]
fn computation(raw: &Raw<'_>) -> Option<Instruction> {
    use Primitive::{Byte, Char, Double, Float, Int, Long, Short};
    use Raw::*;
    use arithmetic::Binary::{Add, And, Divide, Multiply, Or, Remainder, Subtract, Xor};
    let [left, right, unsigned] = [Shift::Left, Shift::Right, Shift::UnsignedRight].map(arithmetic::Binary::Shift);
    Some(match *raw {
        IAdd => Binary(Add, Int),       LAdd => Binary(Add, Long),       FAdd => Binary(Add, Float),       DAdd => Binary(Add, Double),
        ISub => Binary(Subtract, Int),  LSub => Binary(Subtract, Long),  FSub => Binary(Subtract, Float),  DSub => Binary(Subtract, Double),
        IMul => Binary(Multiply, Int),  LMul => Binary(Multiply, Long),  FMul => Binary(Multiply, Float),  DMul => Binary(Multiply, Double),
        IDiv => Binary(Divide, Int),    LDiv => Binary(Divide, Long),    FDiv => Binary(Divide, Float),    DDiv => Binary(Divide, Double),
        IRem => Binary(Remainder, Int), LRem => Binary(Remainder, Long), FRem => Binary(Remainder, Float), DRem => Binary(Remainder, Double),
        INeg => Negate(Int),            LNeg => Negate(Long),            FNeg => Negate(Float),            DNeg => Negate(Double),
        IAnd => Binary(And, Int),       IOr => Binary(Or, Int),          IXor => Binary(Xor, Int),
        LAnd => Binary(And, Long),      LOr => Binary(Or, Long),         LXor => Binary(Xor, Long),
        IShL => Binary(left, Int),      IShR => Binary(right, Int),      IUShR => Binary(unsigned, Int),
        LShL => Binary(left, Long),     LShR => Binary(right, Long),     LUShR => Binary(unsigned, Long),
        I2B => Cast(Int, Byte),         I2C => Cast(Int, Char),          I2S => Cast(Int, Short),
        I2L => Cast(Int, Long),         I2F => Cast(Int, Float),         I2D => Cast(Int, Double),
        L2I => Cast(Long, Int),         L2F => Cast(Long, Float),        L2D => Cast(Long, Double),
        F2I => Cast(Float, Int),        F2L => Cast(Float, Long),        F2D => Cast(Float, Double),
        D2I => Cast(Double, Int),       D2L => Cast(Double, Long),       D2F => Cast(Double, Float),
        LCmp => Order(Long, 0),
        FCmpL => Order(Float, -1),      FCmpG => Order(Float, 1),
        DCmpL => Order(Double, -1),     DCmpG => Order(Double, 1),
        _ => return None,
    })
}

#[rustfmt::skip]
fn other(raw: &Raw<'_>) -> Instruction {
    use Raw::*;
    use Value::{Double, Float, Int, Long};
    match *raw {
        AConstNull => Push(Value::Null),
        IConstM1 => Push(Int(-1)),    IConst0 => Push(Int(0)),      IConst1 => Push(Int(1)),
        IConst2 => Push(Int(2)),      IConst3 => Push(Int(3)),      IConst4 => Push(Int(4)),
        IConst5 => Push(Int(5)),      LConst0 => Push(Long(0)),     LConst1 => Push(Long(1)),
        FConst0 => Push(Float(0.0)),  FConst1 => Push(Float(1.0)),  FConst2 => Push(Float(2.0)),
        DConst0 => Push(Double(0.0)), DConst1 => Push(Double(1.0)),
        BIPush { value } => Push(Int(value.into())),
        SIPush { value } => Push(Int(value.into())),
        Nop => Shuffle(0, &[]),
        Pop | MonitorEnter | MonitorExit => Shuffle(1, &[]),
        Pop2 => Shuffle(2, &[]),
        Dup => Shuffle(1, &[0, 0]),
        DupX1 => Shuffle(2, &[1, 0, 1]),
        DupX2 => Shuffle(3, &[2, 0, 1, 2]),
        Dup2 => Shuffle(2, &[0, 1, 0, 1]),
        Dup2X1 => Shuffle(3, &[1, 2, 0, 1, 2]),
        Dup2X2 => Shuffle(4, &[2, 3, 0, 1, 2, 3]),
        Swap => Shuffle(2, &[1, 0]),
        Raw::NewArray { atype } => Instruction::NewArray(Type::Primitive(match atype {
            ArrayType::Boolean => Primitive::Boolean, ArrayType::Char => Primitive::Char,
            ArrayType::Byte => Primitive::Byte,       ArrayType::Short => Primitive::Short,
            ArrayType::Int => Primitive::Int,         ArrayType::Long => Primitive::Long,
            ArrayType::Float => Primitive::Float,     ArrayType::Double => Primitive::Double,
        })),
        AALoad | BALoad | CALoad | FALoad | IALoad | SALoad => LoadElement(1),
        DALoad | LALoad => LoadElement(2),
        AAStore | BAStore | CAStore | FAStore | IAStore | SAStore => StoreElement(1),
        DAStore | LAStore => StoreElement(2),
        ArrayLength => Length,
        MultiANewArray { dimensions, .. } => Opaque(dimensions.into(), 1, "an array of arrays"),
        Raw::Return => Instruction::Return(0),
        AReturn | FReturn | IReturn => Instruction::Return(1),
        DReturn | LReturn => Instruction::Return(2),
        AThrow => Throw,
        _ => Unsupported,
    }
}
