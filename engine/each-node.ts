export { eachObject as eachNode } from './walk.ts';
