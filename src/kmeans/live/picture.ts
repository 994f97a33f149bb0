/** Finds the still picture, in whose place a page puts the live figure. */
export const findPicture = (): Element | null => document.querySelector('img[src$="play.png"]');
