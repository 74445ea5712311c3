/** By the name of the service. */
export type Megabytes = Record<string, number>;

interface Timing {
  seconds: number;
  /** The script's, without punctuation. */
  characters: number;
}

export interface LatencyFigures {
  criticalPath: number;
  autogenSpeedup: number;
  latency: { usual: Timing & { chainSeconds: number }; lowest: Timing & { calls: number }; autogen: Timing };
}

export interface TurnFigures {
  turnMilliseconds: { cluster: number; clusterPerCall: number; autogen: number };
}

export interface MemoryFigures {
  idleMegabytes: number;
  idleMegabytesWithPrometheus: number;
  /** The largest ratio of a service's late memory to its early. */
  memoryGrowth: number;
  memory: {
    shows: number;
    byService: Record<string, { early: number; late: number }>;
    idle: Megabytes;
    idleWithPrometheus: Megabytes;
  };
}

export interface Throughput {
  showsPerMinute: number;
  approvedInWindow: number;
  writersShareOfWaiting: number;
}

export interface WriterFigures {
  writerScaling: number;
  writers: { seconds: number; one: Throughput; eight: Throughput };
}

export type StoreRatios = Record<'create' | 'get' | 'list', number>;

export interface StoreFigures {
  tenfoldShows: { stored: number; redis: StoreRatios; sqlite: StoreRatios };
}

/** A part that was not run leaves its figures out. */
export type ScalingFigures = Partial<
  LatencyFigures & TurnFigures & MemoryFigures & WriterFigures & StoreFigures
>;
