import { launch } from './desktop/launch';

void launch();
