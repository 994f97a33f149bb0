import type { Quiz } from 'kmeans-kit';

export const quiz: Quiz = {
  prediction: {
    prompt:
      'Ages run from 20 to 70, and incomes from 20,000 to 200,000. You cluster the raw numbers. What decides the groups?',
    options: [
      {
        text: 'Age and income equally, since each is one column',
        explanation:
          'Distance adds up gaps, and does not share out votes. A gap of 10,000 drowns a gap of 40.',
      },
      {
        text: 'Mostly age, since its values are packed more tightly',
        explanation:
          'Tightly packed values have small gaps, which add almost nothing to a distance.',
      },
      {
        text: 'Almost only income',
        explanation:
          'Its gaps are thousands of times larger, so they make up nearly all of every distance.',
        correct: true,
      },
    ],
  },
  review: [
    {
      prompt: 'Without scaling, which column has the most say in the distances?',
      options: [
        {
          text: 'The one with the highest variance',
          explanation:
            'Its values differ most from row to row, and distances are made of differences.',
          correct: true,
        },
        {
          text: 'The one with the lowest variance',
          explanation:
            'It is the other way round. A column that hardly varies adds almost 0 to every distance.',
        },
        {
          text: 'The one with the highest mean',
          explanation:
            'Adding a million to a whole column changes no difference between rows. Spread matters, and position does not.',
        },
      ],
    },
    {
      prompt:
        'A min-max scaler was fitted on ages from 20 to 60. What does it make of a new age of 80?',
      options: [
        {
          text: '1, since min-max results always lie between 0 and 1',
          explanation:
            'That holds only for the rows it was fitted on. Cutting off at 1 would make 80 look just like 60.',
        },
        {
          text: '1.5',
          explanation:
            '(80 - 20) / 40. The scaler is a fixed ruler, and a new value can lie beyond its end.',
          correct: true,
        },
        {
          text: '1, since 80 is the new maximum',
          explanation:
            'That would mean fitting again, which changes what every earlier scaled value meant.',
        },
      ],
    },
    {
      prompt: 'Every value in a column is 7. Which scale should it get?',
      options: [
        {
          text: '0, which is its range',
          explanation:
            '`transform` would then work out 0 / 0, and the NaN would spread to every distance.',
        },
        {
          text: '7, to bring the values to 1',
          explanation:
            'The offset has already brought them to 0. And a column of zeros would get a scale of 0 by this rule.',
        },
        {
          text: '1',
          explanation:
            'The column becomes all zeros and adds nothing to any distance, which is right: it tells no rows apart.',
          correct: true,
        },
      ],
    },
  ],
};
