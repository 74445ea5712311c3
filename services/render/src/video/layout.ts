export type Aspect = '16:9' | '9:16';

export const frameMs = 40;

export interface Area {
  x: number;
  y: number;
  width: number;
  height: number;
}

/** Where the origin of a drawing goes, and how large it is drawn. */
export interface Placement {
  x: number;
  y: number;
  scale: number;
}

/** One composition of the stage, in pixels. */
export interface Layout {
  width: number;
  height: number;
  /** The base of the neck. */
  performer: Placement;
  spotlight: { x: number; y: number; radius: number };
  sign: Placement;
  /** The middle of the seat. */
  stool: Placement;
  /** The clip at the top. */
  micStand: Placement;
  /** Where the wall meets the stage. */
  floorY: number;
  curtainWidth: number;
  /** The middle of each head. Later ones sit nearer the camera. */
  seats: Placement[];
  /** The middle of the line. */
  subtitle: { x: number; y: number; fontSize: number; ems: number };
  /** The middle of the card. */
  title: { x: number; y: number; width: number; textHeight: number };
  /** The top left corner. */
  mark: { x: number; y: number };
}

function row(y: number, scale: number, columns: number[]): Placement[] {
  return columns.map((x, index) => ({ x, y: y + (((index * 7) % 5) - 2) * 4, scale }));
}

export const layouts: Record<Aspect, Layout> = {
  '16:9': {
    width: 1280,
    height: 720,
    performer: { x: 640, y: 356, scale: 1.08 },
    spotlight: { x: 640, y: 345, radius: 292 },
    sign: { x: 1064, y: 196, scale: 0.78 },
    stool: { x: 905, y: 556, scale: 1.08 },
    micStand: { x: 306, y: 392, scale: 1.08 },
    floorY: 720,
    curtainWidth: 60,
    seats: [
      ...row(628, 0.8, [40, 165, 282, 1025, 1140, 1250]),
      ...row(692, 1.1, [95, 245, 405, 850, 1000, 1185]),
    ],
    subtitle: { x: 640, y: 660, fontSize: 46, ems: 16 },
    title: { x: 246, y: 226, width: 380, textHeight: 180 },
    mark: { x: 16, y: 16 },
  },
  // Phone apps cover about the top 130 px, the bottom 300 px and 90 px on the right.
  '9:16': {
    width: 720,
    height: 1280,
    performer: { x: 360, y: 612, scale: 1.04 },
    spotlight: { x: 360, y: 620, radius: 292 },
    sign: { x: 360, y: 218, scale: 0.8 },
    stool: { x: 596, y: 872, scale: 1 },
    micStand: { x: 76, y: 630, scale: 1 },
    floorY: 1056,
    curtainWidth: 52,
    seats: [...row(1196, 0.85, [30, 160, 545, 680]), ...row(1256, 1.15, [90, 275, 450, 625])],
    subtitle: { x: 360, y: 932, fontSize: 46, ems: 11.5 },
    title: { x: 360, y: 800, width: 540, textHeight: 104 },
    mark: { x: 66, y: 140 },
  },
};
