import { HexChoices } from '../map/HexChoices.tsx';
import { MapPanel } from '../map/MapPanel.tsx';
import { startPlayer } from '../player/start.tsx';

startPlayer({ MapPanel, HexChoices });
