// `rolldown -c`, without its list of every chunk, which would fill each install and `npm pack`.
import { build } from 'rolldown';
import { loadConfig } from 'rolldown/config';

await build(await loadConfig(process.argv[2]));
