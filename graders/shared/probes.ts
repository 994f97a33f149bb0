import { examples, probe, type Call, type Judgement, type Probe } from 'kmeans-kit';

/**
 * Notes only whether a function is right on all of some awkward inputs. Which of them it fails,
 * and whether with a wrong number, NaN or an error, is a matter of style.
 */
export function rightOnAll<Input, Result>(
  inputs: readonly Input[],
  call: (input: Input) => Call<Result>,
  judge: (result: Result, input: Input) => Judgement,
): Probe {
  return probe({
    given: [examples(inputs)],
    call: () => inputs.map(call),
    observe: (results) => results.every((result, i) => !judge(result, inputs[i])),
    ifBroken: false,
  });
}
