// Makes the bucket of OPENMIC_ARTIFACTS_URL unless it exists. Compose runs this before the services that need it.
import { setTimeout as sleep } from 'node:timers/promises';
import { s3OptionsFrom, S3Store } from '../packages/artifacts/src/s3-store.ts';
import { describeError, OpenMicError } from '../packages/errors/src/index.ts';

const deadline = Date.now() + 120_000;

async function makeBucket(): Promise<void> {
  await using store = new S3Store(s3OptionsFrom(process.env.OPENMIC_ARTIFACTS_URL ?? '', process.env));
  for (;;) {
    try {
      return await store.ensureBucket();
    } catch (error) {
      if (!(error instanceof OpenMicError && error.retryable && Date.now() < deadline)) throw error;
      await sleep(1000);
    }
  }
}

await makeBucket().catch((error: unknown) => {
  process.stderr.write(`${describeError(error)}\n`);
  process.exitCode = 1;
});
