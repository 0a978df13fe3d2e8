"""Chat templates, sampling, conversations and the check of a recorded reply, on tiny random models."""

from collections import Counter
from datetime import datetime

import pytest
import torch
import transformers
from tiny_models import TEMPLATE, TURNS, WORDS, in_order, load, save, spec, tiny, tokenizer

from medpriv.core.errors import MedprivError
from medpriv.models import decoding
from medpriv.models.base import Reply, chat, follow_up, without_system_role
from medpriv.models.calls import GENERATE, Calls
from medpriv.models.replies import read
from medpriv.models.retracing import retraces
from medpriv.models.sampling import Sampler
from medpriv.models.store import LiveStore
from medpriv.models.templates import Template

DATED = "Today is {{ strftime_now('%d %B %Y') }}. " + TEMPLATE
THINKING = TEMPLATE + "{% if add_generation_prompt and enable_thinking | default(true) %}<think>\n{% endif %}"


def replies(model, requests):
    return in_order(model.run(requests))


def rendered(source, request, **options):
    template = Template(tokenizer(source), options)
    return template.tokenizer.decode(template.prompt(request).tokens)


def count_tokens(model):
    """A list that grows by the number of tokens in each pass of the model."""
    counts = []
    model.get_input_embeddings().register_forward_pre_hook(lambda _, inputs: counts.append(inputs[0].numel()))
    return counts


@pytest.fixture(scope="module")
def checkpoints(tmp_path_factory):
    """One architecture for the packed decoder, and one for `generate`."""
    return {kind: save(tmp_path_factory.mktemp(kind), kind) for kind in ("llama", "mistral")}


@pytest.fixture(params=["llama", "mistral"])
def checkpoint(request, checkpoints):
    return checkpoints[request.param]


def test_the_prompt_is_the_same_on_a_later_date(monkeypatch):
    class Later(datetime):
        @classmethod
        def now(cls, tz=None):
            return cls(2041, 5, 6)

    monkeypatch.setattr("transformers.utils.chat_template_utils.datetime", Later)
    assert "2041" in tokenizer(DATED).apply_chat_template([{"role": "user", "content": "Hi"}], tokenize=False)
    assert rendered(DATED, chat("Hi", max_tokens=1)).startswith("Today is 01 January 2026. <start>user Hi")


@pytest.mark.parametrize(
    "source",
    [
        "{% if messages[0].role == 'system' %}{{ raise_exception('no system role') }}{% endif %}" + TEMPLATE,
        TEMPLATE.replace("in messages", "in messages if m.role != 'system'"),
    ],
)
def test_without_a_system_role_the_text_opens_the_first_user_turn(source):
    request = chat("Hi", "Hello", "Bye", system="Be brief.", max_tokens=1)
    assert rendered(source, request) == rendered(
        TEMPLATE, chat("Be brief.\n\nHi", "Hello", "Bye", max_tokens=1)
    )
    assert rendered(TEMPLATE, request).startswith("<start>system Be brief.<turn>")


def test_system_text_with_no_user_turn_becomes_one():
    assert (
        without_system_role(chat(system="Rules", max_tokens=1).messages)
        == chat("Rules", max_tokens=1).messages
    )


def test_a_template_that_refuses_a_conversation_does_not_quote_it():
    source = "{% if messages | length > 2 %}{{ raise_exception(messages[0].content) }}{% endif %}" + TEMPLATE
    with pytest.raises(MedprivError, match=r"refuses a conversation of: user, assistant, user$"):
        rendered(source, chat("secret", "b", "c", max_tokens=1))


def test_options_reach_the_template_and_a_misspelt_one_is_refused():
    request = chat("Hi", max_tokens=1)
    assert rendered(THINKING, request).endswith("<think>\n")
    assert rendered(THINKING, request, enable_thinking=False) == rendered(TEMPLATE, request)
    with pytest.raises(MedprivError, match="has no option 'enable_thinkng'"):
        rendered(THINKING, request, enable_thinkng=False)


def test_a_thought_that_the_prompt_opens_and_the_limit_cuts_is_no_answer(tmp_path):
    model, request = load(save(tmp_path, template=THINKING)), chat("Hi", max_tokens=4)
    [reply] = replies(model, [request])
    assert (reply.text[:8], reply.finish, read(reply).status) == ("<think>\n", "length", "empty")
    assert model.could_reply(request, reply)
    assert not model.could_reply(request, Reply(text=reply.text[8:], finish="length"))


def test_reasoning_marks_are_the_only_special_tokens_that_survive():
    template = Template(tokenizer(), {})
    assert template.text(template.tokens("<start><think>why</think>so<turn>")) == "<think>why</think>so"


@pytest.mark.parametrize("kind", ["llama", "mistral"])
def test_every_end_token_stops_the_model(kind, tmp_path):
    save(tmp_path, kind, eos_token_id=70)
    transformers.GenerationConfig(eos_token_id=list(range(100, 130))).save_pretrained(tmp_path)
    model = load(tmp_path)
    assert model.stops == {0, 2, 70, *range(100, 130)}
    request = chat(WORDS, max_tokens=200)
    [reply] = replies(model, [request])
    [cut] = replies(model, [chat(WORDS, max_tokens=reply.completion_tokens - 1)])
    assert (reply.finish, cut.finish, reply.text) == ("stop", "length", cut.text)
    assert model.could_reply(request, reply)
    assert not model.could_reply(request, cut)


def test_ordinary_text_after_a_turn_is_no_end_token():
    assert Template(tokenizer(TURNS.replace("<turn>", ".")), {}).end_of_turn is None


def test_the_noise_draws_from_the_softmax():
    logits = torch.tensor([0.6, 0.3, 0.1]).log() / 2
    drawn = Counter(int(Sampler(0.5, 7).scores(logits, place).argmax()) for place in range(3000))
    assert [drawn[token] / 3000 for token in range(3)] == pytest.approx([0.6, 0.3, 0.1], abs=0.03)


def test_samples_differ_repeat_and_ignore_their_batch(checkpoint):
    model = load(checkpoint)
    requests = [chat(WORDS, max_tokens=12, temperature=1, sample=sample) for sample in range(4)]
    together = replies(model, [*requests, chat("Hi", max_tokens=12)])[:4]
    assert len({reply.text for reply in together}) == 4
    assert [replies(load(checkpoint), [request])[0] for request in requests] == together


def test_an_entry_has_its_own_temperature_and_seed(checkpoint):
    calls, request = Calls(LiveStore()), chat(WORDS, max_tokens=12)
    settings = [{}, {"temperature": 1}, {"temperature": 1, "seed": 1}]
    greedy, first, second = (calls.chat(spec(checkpoint, **each))([request])[0].text for each in settings)
    [cold] = calls.chat(spec(checkpoint, temperature=1))([chat(WORDS, max_tokens=12, temperature=0)])
    calls.live.db.close()
    assert len({greedy, first, second}) == 3
    assert cold.text == greedy


def test_sampling_stays_out_of_the_key_at_its_defaults():
    assert GENERATE.dump(chat("Hi", max_tokens=1)).keys() == {"messages", "max_tokens"}
    changes = [{}, {"temperature": 0}, {"temperature": 1}, {"temperature": 1, "sample": 1}]
    requests = [chat("Hi", max_tokens=1, **each) for each in changes]
    assert len(set(Calls(LiveStore()).keys(GENERATE, spec("./m"), requests))) == 4


def test_guessing_ahead_leaves_a_sample_as_it_is():
    plain, model = tiny("llama", vocab_size=4), tiny("llama", vocab_size=4)
    passes, prompt = count_tokens(model), [1, 2, 3] * 4
    for sampler in (Sampler(0.3, 1), Sampler(1, 2)):
        expected = []
        for place in range(40):
            logits = plain(torch.tensor([prompt + expected])).logits[0, -1].detach()
            expected.append(int(sampler.scores(logits, place).argmax()))
        assert in_order(decoding.Decoder(model, (), 10**7).decode([prompt], [40], [sampler])) == [expected]
    assert len(passes) < 80


def test_both_paths_draw_the_same_sample(checkpoints):
    model, requests = (
        load(checkpoints["llama"]),
        [chat(WORDS * n, max_tokens=12, temperature=1) for n in (1, 2)],
    )
    packed = replies(model, requests)
    model.model.set_attn_implementation("sdpa")
    model.decoder = None
    assert replies(model, requests) == packed


def test_a_later_turn_reads_only_what_is_new(checkpoints):
    model = load(checkpoints["llama"])
    first = [chat(f"{number} {WORDS * 8}", max_tokens=3) for number in range(3)]
    replies(model, first)
    second = [chat(request.messages[0].content, "Yes.", "Why?", max_tokens=3) for request in first]
    computed = count_tokens(model.model)
    found = replies(model, second)
    assert sum(computed) < found[0].prompt_tokens
    assert found == replies(load(checkpoints["llama"]), second)


def test_kept_caches_stay_within_the_memory_and_serve_their_next_turns_first():
    model = tiny("llama")
    decoder = decoding.Decoder(model, (), 256 * 200)
    prompts = [[number] * 40 for number in range(1, 9)]
    for _ in decoder.decode(prompts, [2] * 8, [Sampler()] * 8):
        assert sum(row.cache.used for row in decoder.kept) <= 200
    assert len(decoder.kept) == 4
    computed = count_tokens(model)
    list(decoder.decode([[*prompt, 9] for prompt in prompts], [1] * 8, [Sampler()] * 8))
    assert sum(computed) == 4 * 41 + 4 * 1


@pytest.mark.parametrize("temperature", [0, 1])
def test_a_true_record_passes_under_rounding_and_a_false_one_fails(checkpoint, temperature):
    requests = [chat(f"{number} {WORDS}", max_tokens=16, temperature=temperature) for number in range(6)]
    model = load(checkpoint, precision="bfloat16")
    recorder, noise = load(checkpoint, precision="bfloat16"), torch.Generator().manual_seed(0)
    recorder.model.lm_head.register_forward_hook(
        lambda _, __, logits: logits + 0.2 * torch.rand(logits.shape, generator=noise)
    )
    recorded = replies(recorder, requests)
    assert recorded != replies(model, requests)
    for request, reply, other in zip(requests, recorded, reversed(recorded), strict=True):
        assert model.could_reply(request, reply)
        assert not model.could_reply(request, other)
        altered = {reply.text[:5], f"{reply.text[:5]} statin{reply.text[5:]}", f"{reply.text} statin"}
        for text in altered - {reply.text}:
            for finish in ("stop", "length", "too_long", "filtered"):
                assert not model.could_reply(request, Reply(text=text, finish=finish))
    if temperature:
        assert not model.could_reply(requests[0].model_copy(update={"sample": 1}), recorded[0])


def test_a_record_of_a_sequence_to_sequence_model_is_checked_too(tmp_path):
    words = tokenizer(None)
    words.save_pretrained(tmp_path)
    torch.manual_seed(0)
    config = transformers.T5Config(
        vocab_size=len(words), d_model=16, d_kv=4, d_ff=16, num_layers=1, decoder_start_token_id=0
    )
    transformers.T5ForConditionalGeneration(config).save_pretrained(tmp_path)
    model, request = load(tmp_path), chat(WORDS, max_tokens=8, temperature=2)
    [reply] = replies(model, [request])
    assert model.could_reply(request, reply)
    assert not model.could_reply(request, reply.model_copy(update={"text": f"a{reply.text}"}))


def test_a_refusal_for_length_is_true_only_of_a_long_request(tmp_path):
    model, request = load(save(tmp_path, max_position_embeddings=64)), chat(WORDS, max_tokens=64)
    assert model.could_reply(request, Reply(finish="too_long"))
    assert not model.could_reply(request, Reply(text="Yes."))


@pytest.mark.parametrize(("pieces", "passes"), [([WORDS], 1), (["the pati", "ent takes aspirin"], 4)])
def test_the_tokenizers_own_spelling_takes_one_pass_and_another_is_followed(pieces, passes):
    template, asked = Template(tokenizer(), {}), []
    written = [token for piece in pieces for token in template.tokens(piece)] + [0]

    def choices(taken, guess):
        asked.append(taken)
        for end in range(len(taken), len(taken + guess) + 1):
            yield written[end : end + 1] if (taken + guess)[:end] == written[:end] else []

    assert retraces("".join(pieces), template, choices, 99, {0}, ())
    assert len(asked) <= passes


def test_a_follow_up_continues_the_request():
    first = chat("Which?", system="Rules", max_tokens=9, temperature=1, sample=3)
    expected = chat("Which?", "This.", "Why?", system="Rules", max_tokens=9, temperature=1, sample=3)
    assert follow_up(first, "This.", "Why?") == expected
    first = first.model_copy(update={"prefill": "{", "parts": {"record": "R", "question": "Which?"}})
    second = follow_up(first, "This.", "Why?")
    assert (second.prefill, second.parts) == ("", {"record": "R", "question": "Why?"})


def test_requests_on_one_chart_read_one_copy_of_it():
    model, chart = tiny("llama"), list(range(1, 9)) * 40
    decoder, computed = decoding.Decoder(model, (), 256 * 400), count_tokens(model)
    list(decoder.decode([[*chart, 9, number] for number in range(4)], [5] * 4, [Sampler()] * 4))
    [cache] = {row.cache for row in decoder.kept}
    assert len(decoder.kept) == 4
    assert len(chart) < cache.used <= sum(computed) < 400
