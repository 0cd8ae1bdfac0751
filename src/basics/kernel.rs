use crate::Error;
use fearless_simd::Level;
use std::{fmt, str::FromStr};

/// The vector instructions that a search runs on. Every kernel gives the same answers.
///
/// ```
/// use queens::Kernel;
///
/// assert_eq!("portable".parse::<Kernel>()?, Kernel::Portable);
/// assert!(Kernel::available().any(|kernel| kernel == Kernel::Portable));
/// # Ok::<(), queens::Error>(())
/// ```
#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash)]
#[non_exhaustive]
pub enum Kernel {
    /// 512-bit vectors on x86: Ice Lake, Zen 4 and later.
    Avx512,
    /// 256-bit vectors on x86.
    Avx2,
    /// 128-bit vectors on x86: SSE4.2 where the CPU has it, else SSE2.
    Sse,
    /// 128-bit vectors on 64-bit Arm.
    Neon,
    /// 128-bit vectors in WebAssembly.
    Simd128,
    /// Plain integer code, for any CPU.
    Portable,
}

impl Kernel {
    const FASTEST_FIRST: [Self; 6] =
        [Self::Avx512, Self::Avx2, Self::Sse, Self::Neon, Self::Simd128, Self::Portable];

    /// The kernels that this CPU can run, fastest first.
    pub fn available() -> impl Iterator<Item = Self> {
        Self::FASTEST_FIRST.into_iter().filter(|kernel| kernel.level().is_some())
    }

    /// Proof that the CPU has this kernel's instructions, if it does.
    pub(crate) fn level(self) -> Option<Level> {
        match self {
            #[cfg(any(target_arch = "x86", target_arch = "x86_64"))]
            Self::Avx512 => Level::new().as_avx512().map(Level::Avx512),
            #[cfg(any(target_arch = "x86", target_arch = "x86_64"))]
            Self::Avx2 => Level::new().as_avx2().map(Level::Avx2),
            #[cfg(any(target_arch = "x86", target_arch = "x86_64"))]
            Self::Sse => {
                let best = Level::new();
                best.as_sse4_2().map(Level::Sse4_2).or_else(|| best.as_sse2().map(Level::Sse2))
            }
            #[cfg(target_arch = "aarch64")]
            Self::Neon => Level::new().as_neon().map(Level::Neon),
            #[cfg(all(target_arch = "wasm32", target_feature = "simd128"))]
            Self::Simd128 => Level::new().as_wasm_simd128().map(Level::WasmSimd128),
            Self::Portable => Some(Level::fallback()),
            _ => None,
        }
    }

    pub(crate) fn available_names() -> String {
        Self::available().map(Self::name).collect::<Vec<_>>().join(", ")
    }

    /// For a message, where the name alone would mislead.
    pub(crate) const fn needs(self) -> &'static str {
        if matches!(self, Self::Avx512) { ", which needs Ice Lake, Zen 4 or later" } else { "" }
    }

    const fn name(self) -> &'static str {
        match self {
            Self::Avx512 => "avx512",
            Self::Avx2 => "avx2",
            Self::Sse => "sse",
            Self::Neon => "neon",
            Self::Simd128 => "simd128",
            Self::Portable => "portable",
        }
    }
}

impl fmt::Display for Kernel {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        f.pad(self.name())
    }
}

impl FromStr for Kernel {
    type Err = Error;

    fn from_str(name: &str) -> Result<Self, Error> {
        let named = |kernel: &Self| kernel.name().eq_ignore_ascii_case(name);
        Self::FASTEST_FIRST.into_iter().find(named).ok_or(Error::UnknownKernel)
    }
}
