import { createHash } from 'node:crypto';
import type { ServerResponse } from 'node:http';
import { serve, type TestWorkshop, testWorkshop } from '@openmic/toolbox/test-workshop';

export interface TestHub {
  workshop: TestWorkshop;
  requests: { path: string; range: string | undefined; authorization: string | undefined }[];
  /** Returns true when it has dealt with the request itself. */
  intercept?: ((path: string, response: ServerResponse) => boolean) | undefined;
}

const pageSize = 3;

/** A loopback hub with these repositories' files, which refuses any other, and an empty cache that uses it. */
export async function startHub(repositories: Record<string, Record<string, string>>): Promise<TestHub> {
  const hubUrl = await serve((request, response) => {
    const url = new URL(request.url ?? '', hubUrl);
    const path = decodeURIComponent(url.pathname);
    const { range, authorization } = request.headers;
    hub.requests.push({ path, range, authorization });
    if (hub.intercept?.(path, response)) return;

    const listed = repositories[/^\/api\/models\/(.+)\/tree\/main$/.exec(path)?.[1] ?? ''];
    if (listed !== undefined) {
      const entries = Object.entries(listed).map(([name, content]) => describeFile(name, content));
      const cursor = Number(url.searchParams.get('cursor'));
      if (cursor + pageSize < entries.length) {
        response.setHeader('link', `<${hubUrl}/elsewhere?cursor=${cursor + pageSize}>; rel="next"`);
      }
      return void response.end(JSON.stringify(entries.slice(cursor, cursor + pageSize)));
    }
    const [repository = '', file = ''] = path.slice(1).split('/resolve/main/');
    const content = repositories[repository]?.[file];
    if (content === undefined) return void response.writeHead(403).end();
    const start = Number(/\d+/.exec(range ?? '') ?? 0);
    if (start > 0)
      response.writeHead(206, { 'content-range': `bytes ${start}-${content.length - 1}/${content.length}` });
    response.end(content.slice(start));
  });
  const hub: TestHub = { workshop: await testWorkshop({ hubUrl }), requests: [] };
  return hub;
}

function describeFile(path: string, content: string): object {
  const oid = createHash('sha1').update(`blob ${content.length}\0${content}`).digest('hex');
  const lfs = path.endsWith('.json')
    ? undefined
    : { oid: createHash('sha256').update(content).digest('hex') };
  return { type: 'file', path, size: content.length, oid, lfs };
}
