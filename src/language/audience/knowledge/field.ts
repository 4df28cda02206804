/** What a researcher knows of one field's words. Each part has an entry on each line, with commas between its phrases. */
export interface Field {
  /**
   * Phrases that pick the same people, in a description or a questionnaire. Stricter than the thesaurus, where a brother
   * is a sister. Inside one of these phrases, no word is a negation or the end of a scale.
   */
  equivalents: string;
  /**
   * A group and, after the colon, answers that put someone in it. The group takes in all of them; one of them never
   * stands for the group, nor for another.
   */
  kinds: string;
  /**
   * What people say and, after the colon, plainer ways to say it, the likeliest first, with bars between them. They are
   * tried in a description beside its own words, so they act in one direction, and may negate or grade.
   */
  namings: string;
}
