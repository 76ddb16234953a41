import { placeFlat, testlibChecker, type PackageFormat } from './format';

export const plain: PackageFormat = { place: placeFlat, files: ({ kit }) => testlibChecker(kit) };
