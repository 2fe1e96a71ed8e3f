/** Only `turnto dev` adds this to a page. */
import type { PreviewStatus } from '../../schema/preview.ts';
import { followEdits } from '../dev/reload.ts';
import { showTools } from '../dev/Tools.tsx';

const status: PreviewStatus = JSON.parse(document.currentScript?.dataset.status ?? '{}');
followEdits((edition) => edition !== status.edition && location.reload());
showTools(status);
