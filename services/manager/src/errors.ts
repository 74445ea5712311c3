import { OpenMicError } from '@openmic/errors';

/** Bad input that names something which is not there. */
export class NotFound extends OpenMicError {
  constructor(message: string, hint: string) {
    super('bad-input', message, { hint });
  }
}

export class UnknownShow extends NotFound {
  constructor(id: string) {
    super(`There is no show ${JSON.stringify(id)}.`, 'See the stored shows with: openmic list');
  }
}

export class ShowExists extends Error {
  constructor(id: string) {
    super(`Show ${id} already exists.`);
  }
}
