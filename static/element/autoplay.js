// Autoplay runs only while its element is seen.

const ENOUGH_IN_VIEW = 0.3;

/**
 * @param {HTMLElement} element
 * @param {import("./bundles.js").View} view
 * @param {() => boolean} isPlaying
 * @returns {{ disconnect(): void, holdBack(): void }} `holdBack` keeps it from starting, as after a call of `pause`
 */
export function playWhileSeen(element, view, isPlaying) {
  let playsWhenSeen = true;
  const follow = (/** @type {IntersectionObserverEntry} */ { intersectionRatio }) => {
    const isSeen = intersectionRatio >= ENOUGH_IN_VIEW;
    if (isSeen && playsWhenSeen) {
      playsWhenSeen = false;
      view.play();
    } else if (!isSeen && isPlaying()) {
      playsWhenSeen = true;
      view.pause();
    }
  };
  const observer = new IntersectionObserver((entries) => entries.forEach(follow), { threshold: ENOUGH_IN_VIEW });
  observer.observe(element);
  return { disconnect: () => observer.disconnect(), holdBack: () => (playsWhenSeen = false) };
}
