// Fails while an unresolved review thread does not end with a reply of ours. It only reads from GitHub.
import { execFileSync } from 'node:child_process';
import { appendFileSync, readFileSync } from 'node:fs';

const QUERY = `query($url: URI!) { resource(url: $url) { ... on PullRequest {
  reviewThreads(first: 100) {
    pageInfo { hasNextPage }
    nodes { isResolved path comments(last: 1) { nodes { body viewerDidAuthor } } }
  }
} } }`;

function fetchThreads() {
  const file = process.env.OMK_SETTING_ANSWER_FILE;
  if (file) return JSON.parse(readFileSync(file, 'utf8'));
  const gh = (...args) => execFileSync('gh', args, { encoding: 'utf8' }).trim();
  const url = gh('pr', 'view', '--json', 'url', '--jq', '.url');
  return JSON.parse(gh('api', 'graphql', '-f', `query=${QUERY}`, '-f', `url=${url}`)).data.resource
    .reviewThreads;
}

const { nodes, pageInfo } = fetchThreads();
if (pageInfo?.hasNextPage) throw new Error('There are over 100 threads, and this reads only the first 100.');
const open = nodes.filter(({ isResolved, comments }) => !isResolved && !comments.nodes[0].viewerDidAuthor);
for (const { path, comments } of open) console.log(`${path}: ${comments.nodes[0].body}`);
appendFileSync(process.env.OMK_OUTPUT, `open=${open.length}\n`);
process.exitCode = open.length > 0 ? 1 : 0;
