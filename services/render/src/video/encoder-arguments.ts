import { resolve } from 'node:path';
import { toOneLine } from '../subtitles/index.ts';
import { frameMs } from './layout.ts';

export interface Encoding {
  wavPath: string;
  videoPath: string;
  title: string;
  width: number;
  height: number;
  frameCount: number;
}

const longestTitle = 500;
const colour = '-color_range tv -colorspace bt709 -color_primaries bt709 -color_trc bt709';

/** With the protocol spelled out, no file name is taken for an option or an address. */
function asFile(path: string): string {
  return `file:${resolve(path)}`;
}

function flags(text: string): string[] {
  return text.split(' ');
}

export function encoderArguments({
  wavPath,
  videoPath,
  title,
  width,
  height,
  frameCount,
}: Encoding): string[] {
  const seconds = (frameCount * frameMs) / 1000;
  const shortTitle = Array.from(toOneLine(title).trim()).slice(0, longestTitle).join('');
  return [
    flags('-hide_banner -nostdin -loglevel error -xerror -y'),
    // The input is tagged like the output, so that ffmpeg converts nothing.
    flags(`-f rawvideo -pixel_format yuv420p -video_size ${width}x${height} -framerate ${1000 / frameMs}`),
    flags(`${colour} -i pipe:0`),
    ['-i', asFile(wavPath)],
    flags('-map 0:v -map 1:a -map_metadata -1'),
    flags(`-c:v libx264 -preset veryfast -crf 20 -g 125 -pix_fmt yuv420p ${colour}`),
    flags(`-af apad=whole_dur=${seconds},atrim=end=${seconds} -c:a aac -aac_coder fast -b:a 128k -ar 48000`),
    // If this process is killed the frames end, and ffmpeg stops instead of encoding the rest of the sound.
    ['-shortest'],
    ['-metadata', `title=${shortTitle}`],
    ['-metadata', 'comment=AI-generated with OpenMic (AI 生成)'],
    flags('-metadata:s:a:0 language=zho -movflags +faststart -f mp4'),
    [asFile(videoPath)],
  ].flat();
}
