// `npm run build`, or `npm run build -- node` for one step.
import { build } from './steps';

await build(process.argv.slice(2));
