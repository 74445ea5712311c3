/** Where downloads go, and how the user hears about them. */
export interface Workshop {
  /** `OPENMIC_CACHE`. */
  cacheDirectory: string;
  /** `HF_ENDPOINT`, without a trailing slash. */
  hubUrl: string;
  /** `HF_TOKEN`. Sent to the hub only. */
  hubToken?: string | undefined;
  /** A whole sentence for the user, such as the size of what is about to be downloaded. */
  notify: (message: string) => void;
  /** Called often during one long step. The step is over when `done` reaches `total`. */
  progress: (step: { label: string; done: number; total: number; unit: 'bytes' | 'items' }) => void;
  signal?: AbortSignal | undefined;
}
