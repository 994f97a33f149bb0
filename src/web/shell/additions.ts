import { createContext, type ComponentType } from 'preact';
import { useContext } from 'preact/hooks';

/** What a subject adds to the site. */
export interface Additions {
  /** For the home page. */
  hero?: { headline: string; lead: string; Picture: ComponentType };
  /** A page of its own. Only one with an `invitation` is linked to. */
  section?: { path: string; title: string; invitation?: string; Page: ComponentType };
  AfterTheory?: ComponentType<{ lesson: string }>;
}

export const AdditionsContext = createContext<Additions>({});

export const useAdditions = (): Additions => useContext(AdditionsContext);
