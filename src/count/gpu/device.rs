//! Finds adapters, and opens one.

use super::{GpuCounter, fault};
use crate::count::{Counter, Plain, Split};
use crate::{Error, Search};
use std::sync::atomic::{AtomicU64, Ordering::Relaxed};
use std::sync::{Arc, OnceLock};
use wgpu::{Adapter, DeviceType};

/// A graphics card that has passed a self-test, for [`Search::gpu`]. This feature is experimental.
///
/// ```no_run
/// use queens::{Gpu, Search, Size};
///
/// let search = Search::new().gpu(Gpu::open(None)?);
/// assert_eq!(search.count(&Size::new(12)?.into())?, 14_200);
/// # Ok::<(), queens::Error>(())
/// ```
#[derive(Clone, Debug)]
pub struct Gpu(pub(super) Arc<Device>);

#[derive(Debug)]
pub(super) struct Device {
    name: String,
    pub device: wgpu::Device,
    pub queue: wgpu::Queue,
    pub layout: wgpu::BindGroupLayout,
    pub search: wgpu::ComputePipeline,
    pub multiply: wgpu::ComputePipeline,
    /// The first thing that the driver has complained of. Nothing counts after that.
    complaint: Arc<OnceLock<String>>,
    /// The queens placed in finished batches, and the steps that all lanes took for them.
    pub work: [AtomicU64; 2],
}

/// Discrete cards first, and software last.
fn adapters() -> Vec<Adapter> {
    let instance = wgpu::Instance::new(wgpu::InstanceDescriptor {
        flags: wgpu::InstanceFlags::empty(),
        ..wgpu::InstanceDescriptor::new_without_display_handle()
    });
    let mut adapters = pollster::block_on(instance.enumerate_adapters(wgpu::Backends::PRIMARY));
    let order = [
        DeviceType::DiscreteGpu,
        DeviceType::IntegratedGpu,
        DeviceType::VirtualGpu,
        DeviceType::Other,
        DeviceType::Cpu,
    ];
    adapters.sort_by_key(|adapter| order.iter().position(|&kind| kind == adapter.get_info().device_type));
    adapters
}

fn describe(adapter: &Adapter) -> String {
    let info = adapter.get_info();
    let software = if info.device_type == DeviceType::Cpu { ", software on the CPU" } else { "" };
    format!("{} ({:?}{software})", info.name, info.backend)
}

impl Gpu {
    /// A description of each adapter, in the order of their numbers, the most promising first.
    pub fn adapters() -> Vec<String> {
        adapters().iter().map(describe).collect()
    }

    /// Opens the adapter with this number, or else the first, and tests it against the CPU.
    ///
    /// # Errors
    /// [`Error::Gpu`] if there is no such adapter, or it cannot run the kernel, or it fails the test.
    pub fn open(number: Option<usize>) -> Result<Self, Error> {
        let adapters = adapters();
        let adapter = adapters.get(number.unwrap_or(0)).ok_or_else(|| match adapters.len() {
            0 => fault("none was found; install a Vulkan, Metal or DirectX 12 driver, or count on the CPU"),
            count => {
                fault(format_args!("there is no such adapter; this machine has {count}, numbered from 0"))
            }
        })?;
        let gpu = Self(Arc::new(Device::open(adapter)?));
        gpu.test_itself()?;
        gpu.0.work.iter().for_each(|count| count.store(0, Relaxed));
        Ok(gpu)
    }

    /// The adapter's description.
    pub fn name(&self) -> &str {
        &self.0.name
    }

    /// The queens placed so far, and the steps that all lanes took for them. For the benchmark.
    #[doc(hidden)]
    pub fn work(&self) -> [u64; 2] {
        self.0.work.each_ref().map(|count| count.load(Relaxed))
    }

    fn test_itself(&self) -> Result<(), Error> {
        for split in [10, 11].map(Split::symmetric) {
            let (mut counter, search) = (GpuCounter::new(self, &split), Search::new());
            for piece in (0..split.pieces()).map(|number| split.piece(number)) {
                if counter.subtotal(piece, &search)? != Plain(&split).subtotal(piece, &search)? {
                    return Err(fault("it failed the self-test; update its driver, or count on the CPU"));
                }
            }
        }
        Ok(())
    }
}

impl Device {
    /// The kernel fits wgpu's default limits, which every adapter of the three back ends should meet.
    fn open(adapter: &Adapter) -> Result<Self, Error> {
        let (device, queue) =
            pollster::block_on(adapter.request_device(&wgpu::DeviceDescriptor::default())).map_err(fault)?;
        let complaint = Arc::new(OnceLock::new());
        let (on_error, on_loss) = (Arc::clone(&complaint), Arc::clone(&complaint));
        device.on_uncaptured_error(Arc::new(move |error| drop(on_error.set(error.to_string()))));
        device.set_device_lost_callback(move |_, message| {
            drop(on_loss.set(format!("the device was lost: {message}")))
        });

        let entry = |binding: u32| wgpu::BindGroupLayoutEntry {
            binding,
            visibility: wgpu::ShaderStages::COMPUTE,
            ty: wgpu::BindingType::Buffer {
                ty: wgpu::BufferBindingType::Storage { read_only: binding < 3 },
                has_dynamic_offset: false,
                min_binding_size: None,
            },
            count: None,
        };
        let layout = device.create_bind_group_layout(&wgpu::BindGroupLayoutDescriptor {
            label: None,
            entries: &[0, 1, 2, 3, 4, 5].map(entry),
        });
        let whole = device.create_pipeline_layout(&wgpu::PipelineLayoutDescriptor {
            bind_group_layouts: &[Some(&layout)],
            ..Default::default()
        });
        let module = device.create_shader_module(wgpu::include_wgsl!("search.wgsl"));
        let [search, multiply] = ["search", "multiply"].map(|name| {
            device.create_compute_pipeline(&wgpu::ComputePipelineDescriptor {
                label: Some(name),
                layout: Some(&whole),
                module: &module,
                entry_point: Some(name),
                compilation_options: wgpu::PipelineCompilationOptions::default(),
                cache: None,
            })
        });
        let opened = Self {
            name: describe(adapter),
            device,
            queue,
            layout,
            search,
            multiply,
            complaint,
            work: Default::default(),
        };
        opened.is_well().map(|()| opened)
    }

    pub(super) fn is_well(&self) -> Result<(), Error> {
        self.complaint.get().map_or(Ok(()), |complaint| Err(fault(complaint)))
    }
}
