import { writeSync } from 'node:fs';

// Preloaded into the measured process, which gives its peak resident kibibytes on descriptor 3 as it ends.
process.on('exit', () => writeSync(3, String(process.resourceUsage().maxRSS)));
