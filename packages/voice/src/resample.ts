/** Zero crossings of the filter on either side of a sample. */
const lobes = 12;

/** Windowed-sinc resampling. What the new rate cannot hold is filtered out, not folded back as noise. */
export function resample(samples: Float32Array, fromRate: number, toRate: number): Float32Array {
  if (fromRate === toRate) return samples;
  const step = fromRate / toRate;
  const cutoff = 0.95 * Math.min(1, 1 / step);
  const reach = lobes / cutoff;

  return Float32Array.from({ length: Math.round(samples.length / step) }, (_, index) => {
    const centre = index * step;
    const last = Math.min(samples.length - 1, centre + reach);
    let sum = 0;
    for (let source = Math.max(0, Math.ceil(centre - reach)); source <= last; source++) {
      const angle = Math.PI * (source - centre) * cutoff;
      const sinc = angle === 0 ? 1 : Math.sin(angle) / angle;
      sum += (samples[source] ?? 0) * sinc * (0.5 + 0.5 * Math.cos(angle / lobes));
    }
    return sum * cutoff;
  });
}
