// `lacuna/train`: apart from the editor, so that editing does not load it.
export { type TrainingReport, type TrainOptions, trainModel } from './train-model.js';
