//! Runs a batch of tasks to their end, in dispatches too short to wake a driver's watchdog.

use super::{Gpu, fault};
use crate::{Error, Search};
use std::sync::{atomic::Ordering::Relaxed, mpsc};
use std::time::{Duration, Instant};
use wgpu::util::DeviceExt;
use wgpu::{Buffer, BufferUsages};

pub(super) const MAX_BUFFER_BYTES: usize = 48 << 20;
/// These are as in `search.wgsl`.
const STACK_BYTES: usize = 320 * 16;
const LANE_STEPS_A_ROUND: u64 = 32 * 16;
const PAUSED: u32 = 1;
const SEARCHED: u32 = 2;
const MULTIPLIED: u32 = 3;

/// A dispatch should take about this long. Desktop watchdogs allow 2 s.
const DISPATCH: Duration = Duration::from_millis(80);
/// With more rounds, the loops of one dispatch could pass 65,535 turns, where some drivers end them.
const MAX_ROUNDS: usize = 1024;

/// `Task` of `search.wgsl`.
#[derive(Clone, Copy, Default, bytemuck::Pod, bytemuck::Zeroable)]
#[repr(C)]
pub(super) struct Task {
    pub rows: u32,
    pub colour: u32,
    pub taken: u32,
    pub flip: u32,
    pub ranked: [u32; 2],
    pub progress: Progress,
    pub sums: [[u32; 2]; 2],
}

#[derive(Clone, Copy, Default, bytemuck::Pod, bytemuck::Zeroable)]
#[repr(C)]
pub(super) struct Progress {
    status: u32,
    height: u32,
    placed: u32,
    rounds: u32,
}

/// One thread's buffers on the GPU.
pub(super) struct Batches {
    gpu: Gpu,
    settings: Buffer,
    tasks: Buffer,
    tables: Buffer,
    readback: Buffer,
    bindings: wgpu::BindGroup,
    capacity: usize,
    /// The rounds of all tasks together that a dispatch has time for. It adapts to the GPU.
    budget: usize,
}

impl Batches {
    /// No task has more than `cells` cells.
    pub(super) fn new(gpu: &Gpu, board: &[[u32; 4]], cell_of: &[u32], cells: usize) -> Self {
        let (device, capacity) = (&gpu.0.device, MAX_BUFFER_BYTES / STACK_BYTES.max(4 * cells));
        let storage = BufferUsages::STORAGE | BufferUsages::COPY_DST | BufferUsages::COPY_SRC;
        let empty = |size: usize, usage| {
            device.create_buffer(&wgpu::BufferDescriptor {
                label: None,
                size: size as u64,
                usage,
                mapped_at_creation: false,
            })
        };
        let filled = |contents| {
            device.create_buffer_init(&wgpu::util::BufferInitDescriptor {
                label: None,
                contents,
                usage: storage,
            })
        };
        let buffers = [
            empty(8, storage),
            filled(bytemuck::cast_slice(board)),
            filled(bytemuck::cast_slice(cell_of)),
            empty(capacity * size_of::<Task>(), storage),
            empty(capacity * STACK_BYTES, storage),
            empty(capacity * 4 * cells.max(1), storage),
        ];
        let entries: Vec<_> = (0..)
            .zip(&buffers)
            .map(|(binding, buffer)| wgpu::BindGroupEntry { binding, resource: buffer.as_entire_binding() })
            .collect();
        let bindings = device.create_bind_group(&wgpu::BindGroupDescriptor {
            label: None,
            layout: &gpu.0.layout,
            entries: &entries,
        });
        let readback = empty(capacity * size_of::<Task>(), BufferUsages::MAP_READ | BufferUsages::COPY_DST);
        let [settings, _, _, tasks, _, tables] = buffers;
        Self { gpu: gpu.clone(), settings, tasks, tables, readback, bindings, capacity, budget: 1 << 10 }
    }

    /// How many pairs of tasks the next batch should have.
    pub(super) fn pairs(&self) -> usize {
        (self.budget / 64).clamp(8, self.capacity / 2)
    }

    /// Searches all tasks, and leaves the sums of products in the first of each pair.
    pub(super) fn run(&mut self, tasks: &mut [Task], cells: usize, search: &Search) -> Result<(), Error> {
        let (mut placed, mut rounds, mut open) = (vec![0u64; tasks.len()], 0, tasks.len());
        let gpu = self.gpu.clone();
        while open > 0 {
            search.go_on()?;
            let (start, each, fresh) =
                (Instant::now(), (self.budget / open).clamp(1, MAX_ROUNDS), rounds == 0);
            self.dispatch(&gpu.0.search, tasks.len(), tasks, [each, cells], fresh)?;
            let taken: usize = tasks.iter().map(|task| task.progress.rounds as usize).sum();
            let in_time = taken as f64 * DISPATCH.div_duration_f64(start.elapsed());
            self.budget = (in_time as usize).clamp(self.budget / 2 + 64, 2 * self.budget);
            (rounds, open) = (rounds + taken as u64, 0);
            for (task, placed) in tasks.iter_mut().zip(&mut placed) {
                let progress = &mut task.progress;
                *placed += u64::from(std::mem::take(&mut progress.placed));
                match (progress.status, std::mem::take(&mut progress.rounds) as usize, progress.height) {
                    (PAUSED, rounds, _) if rounds == each => open += 1,
                    (SEARCHED, _, 0) => {}
                    _ => return Err(unfinished()),
                }
            }
        }
        // A table's cells add up to less than this, so neither a cell nor a sum of products has wrapped.
        if placed.iter().any(|placed| placed >> 32 != 0) {
            return Err(fault("a search is too large for its 32-bit tables; count this on the CPU"));
        }
        self.dispatch(&gpu.0.multiply, tasks.len() / 2, tasks, [0, cells], false)?;
        if tasks.iter().step_by(2).any(|task| task.progress.status != MULTIPLIED) {
            return Err(unfinished());
        }
        gpu.0.work[0].fetch_add(placed.iter().sum(), Relaxed);
        gpu.0.work[1].fetch_add(rounds * LANE_STEPS_A_ROUND, Relaxed);
        Ok(())
    }

    /// Sends the tasks, runs so many workgroups, and brings the tasks back.
    fn dispatch(
        &self,
        pipeline: &wgpu::ComputePipeline,
        groups: usize,
        tasks: &mut [Task],
        settings: [usize; 2],
        fresh: bool,
    ) -> Result<(), Error> {
        let (gpu, bytes) = (&self.gpu.0, size_of_val(tasks) as u64);
        gpu.is_well()?;
        gpu.queue.write_buffer(
            &self.settings,
            0,
            bytemuck::cast_slice(&settings.map(|number| number as u32)),
        );
        gpu.queue.write_buffer(&self.tasks, 0, bytemuck::cast_slice(tasks));
        let mut commands = gpu.device.create_command_encoder(&wgpu::CommandEncoderDescriptor::default());
        if fresh {
            commands.clear_buffer(&self.tables, 0, Some((tasks.len() * 4 * settings[1]) as u64));
        }
        let mut pass = commands.begin_compute_pass(&wgpu::ComputePassDescriptor::default());
        pass.set_pipeline(pipeline);
        pass.set_bind_group(0, &self.bindings, &[]);
        pass.dispatch_workgroups(groups as u32, 1, 1);
        drop(pass);
        commands.copy_buffer_to_buffer(&self.tasks, 0, &self.readback, 0, bytes);
        let submission_index = gpu.queue.submit([commands.finish()]);

        let (sender, mapped) = mpsc::channel();
        self.readback.map_async(wgpu::MapMode::Read, ..bytes, move |outcome| drop(sender.send(outcome)));
        let timeout = Duration::from_secs(120);
        gpu.device.poll(wgpu::PollType::Wait { submission_index, timeout: Some(timeout) }).map_err(fault)?;
        gpu.is_well()?;
        mapped.recv_timeout(timeout).map_err(fault)?.map_err(fault)?;
        bytemuck::cast_slice_mut(tasks)
            .copy_from_slice(&self.readback.get_mapped_range(..bytes).map_err(fault)?);
        self.readback.unmap();
        gpu.is_well()
    }
}

fn unfinished() -> Error {
    fault("its driver ended the kernel early; update the driver, or count on the CPU")
}
