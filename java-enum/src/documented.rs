//! Four enums of public Java libraries, in their declaration order and with Java's spelling.

#![allow(non_camel_case_types)]

use crate::JavaEnum;

/// The colour of an NVTX range in a GPU profile: `ai.rapids.cudf.NvtxColor`, from RAPIDS cuDF.
///
/// ```
/// use java_enum::NvtxColor;
///
/// assert_eq!(NvtxColor::value_of("DARK_GREEN"), Ok(NvtxColor::DARK_GREEN));
/// assert_eq!(NvtxColor::DARK_GREEN.ordinal(), 7);
/// assert_eq!(NvtxColor::DARK_GREEN.color_bits(), 0xff00_6600);
/// ```
#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord, Hash, JavaEnum)]
#[java(class = "ai.rapids.cudf.NvtxColor")]
#[java(fields(
    /// The colour as ARGB, with alpha in the highest byte.
    ///
    /// ```
    /// assert_eq!(java_enum::NvtxColor::ORANGE.color_bits(), 0xffff_a500);
    /// ```
    color_bits: u32,
))]
#[cfg_attr(feature = "serde", java(serde))]
#[cfg_attr(feature = "schemars", java(schemars))]
pub enum NvtxColor {
    /// `#00ff00`
    #[java(args(0xff00_ff00))]
    GREEN,
    /// `#0000ff`
    #[java(args(0xff00_00ff))]
    BLUE,
    /// `#ffff00`
    #[java(args(0xffff_ff00))]
    YELLOW,
    /// `#ff00ff`
    #[java(args(0xffff_00ff))]
    PURPLE,
    /// `#00ffff`
    #[java(args(0xff00_ffff))]
    CYAN,
    /// `#ff0000`
    #[java(args(0xffff_0000))]
    RED,
    /// `#ffffff`
    #[java(args(0xffff_ffff))]
    WHITE,
    /// `#006600`
    #[java(args(0xff00_6600))]
    DARK_GREEN,
    /// `#ffa500`
    #[java(args(0xffff_a500))]
    ORANGE,
}

/// How the cost of a plan is estimated:
/// `org.apache.sysds.hops.cost.CostEstimationWrapper.CostType`, from Apache SystemDS.
///
/// ```
/// use java_enum::CostType;
///
/// assert_eq!("STATIC".parse(), Ok(CostType::STATIC));
/// ```
#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord, Hash, JavaEnum)]
#[java(class = "org.apache.sysds.hops.cost.CostEstimationWrapper$CostType")]
#[cfg_attr(feature = "serde", java(serde))]
#[cfg_attr(feature = "schemars", java(schemars))]
pub enum CostType {
    /// By the number of MapReduce jobs.
    NUM_MRJOBS,
    /// By a static cost model.
    STATIC,
}

/// The kind of value that a bytecode instruction stores:
/// `com.aparapi.internal.instruction.InstructionSet.StoreSpec`, from Aparapi.
///
/// ```
/// use java_enum::StoreSpec;
///
/// assert_eq!(StoreSpec::F.compare_to(StoreSpec::A), -4);
/// ```
#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord, Hash, JavaEnum)]
#[java(class = "com.aparapi.internal.instruction.InstructionSet$StoreSpec")]
#[cfg_attr(feature = "serde", java(serde))]
#[cfg_attr(feature = "schemars", java(schemars))]
pub enum StoreSpec {
    /// Nothing is stored.
    NONE,
    /// A `float`.
    F,
    /// A `double`.
    D,
    /// An `int`.
    I,
    /// A `long`.
    L,
    /// Any reference, as `astore` stores.
    A,
    /// An object.
    O,
}

/// The kind of a garbage collector's memory pool:
/// `com.ibm.j9ddr.vm29.j9.gc.GCMemoryPool.MemoryPoolType`, from Eclipse OpenJ9's dump reader.
///
/// ```
/// use java_enum::MemoryPoolType;
///
/// assert_eq!(MemoryPoolType::from_ordinal(3), Some(MemoryPoolType::SEGREGATED));
/// ```
#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord, Hash, JavaEnum)]
#[java(class = "com.ibm.j9ddr.vm29.j9.gc.GCMemoryPool$MemoryPoolType")]
#[cfg_attr(feature = "serde", java(serde))]
#[cfg_attr(feature = "schemars", java(schemars))]
pub enum MemoryPoolType {
    /// An address-ordered list.
    AOL,
    /// A bump pointer.
    BUMP,
    /// A split address-ordered list.
    SAOL,
    /// Segregated by size class.
    SEGREGATED,
    /// None of the others.
    NULL,
}
