export const LOGO = `data:image/svg+xml,${encodeURIComponent(
  `<svg xmlns="http://www.w3.org/2000/svg" viewBox="0 0 24 24">
    <circle cx="7" cy="8" r="5" fill="#2f8fd0"/>
    <circle cx="18" cy="9" r="4" fill="#e69f00"/>
    <circle cx="12" cy="18" r="4.5" fill="#009e73"/>
  </svg>`,
)}`;
