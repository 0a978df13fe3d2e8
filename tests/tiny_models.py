"""Tiny random models, saved with a small tokenizer as a checkpoint is."""

import tokenizers
import torch
import transformers

from medpriv.core.specs import TransformersSpec
from medpriv.models.local import LocalModel

ARCHITECTURES = {
    "llama": {},
    "qwen2": {},
    "qwen3": {},
    "olmo2": {},
    "smollm3": {"no_rope_layers": [1, 0], "tie_word_embeddings": True},
    "granite": {
        "attention_multiplier": 0.2,
        "embedding_multiplier": 3.0,
        "residual_multiplier": 0.5,
        "logits_scaling": 2.0,
    },
}
SPECIAL = ["<end>", "<start>", "<turn>", "<think>", "</think>"]
TURNS = "{% for m in messages %}<start>{{ m.role }} {{ m.content }}<turn>\n{% endfor %}"
TEMPLATE = TURNS + "{% if add_generation_prompt %}<start>assistant {% endif %}"
WORDS = "the patient takes aspirin and a statin for his heart, and the café is near his home"
ENCODER_WORDS = "[PAD] [CLS] [SEP] [UNK] ¶ he she has lacks gout hiv rest well . ,"


def in_order(pairs):
    return [output for _, output in sorted(pairs, key=lambda pair: pair[0])]


def plain_generate(model, prompt, limit, **options):
    tokens = torch.tensor([prompt])
    output = model.generate(
        tokens, attention_mask=torch.ones_like(tokens), max_new_tokens=limit, do_sample=False, **options
    )
    return output[0, len(prompt) :].tolist()


def tiny(kind, **changes):
    torch.manual_seed(0)
    settings = {
        "hidden_size": 32,
        "intermediate_size": 32,
        "num_hidden_layers": 2,
        "head_dim": 8,
        "vocab_size": 12,
        "num_attention_heads": 4,
        "num_key_value_heads": 2,
        "initializer_range": 0.5,
        "eos_token_id": 0,
        "bos_token_id": 1,
        "pad_token_id": None,
    }
    config = transformers.AutoConfig.for_model(kind, **settings | ARCHITECTURES.get(kind, {}) | changes)
    return transformers.AutoModelForCausalLM.from_config(config).eval()


def tokenizer(template=TEMPLATE):
    """Byte pairs, so that a text has many spellings and a character can span tokens."""
    pairs = tokenizers.ByteLevelBPETokenizer()
    pairs.train_from_iterator([WORDS], min_frequency=1, special_tokens=SPECIAL, show_progress=False)
    return transformers.PreTrainedTokenizerFast(
        tokenizer_object=tokenizers.Tokenizer.from_str(pairs.to_str()),
        eos_token="<end>",
        chat_template=template,
    )


def save(folder, kind="llama", template=TEMPLATE, **changes):
    words = tokenizer(template)
    words.save_pretrained(folder)
    tiny(kind, vocab_size=len(words), **changes).bfloat16().save_pretrained(folder)
    return folder


def save_deberta(folder):
    words = tokenizers.Tokenizer(
        tokenizers.models.WordLevel({w: n for n, w in enumerate(ENCODER_WORDS.split())}, "[UNK]")
    )
    words.pre_tokenizer = tokenizers.pre_tokenizers.Whitespace()
    marks = {f"{name}_token": f"[{name.upper()}]" for name in ("pad", "cls", "sep", "unk")}
    transformers.PreTrainedTokenizerFast(tokenizer_object=words, **marks).save_pretrained(folder)
    config = transformers.DebertaV2Config(
        vocab_size=len(ENCODER_WORDS.split()), hidden_size=32, pooler_hidden_size=32, intermediate_size=32,
        num_hidden_layers=2, num_attention_heads=4, initializer_range=0.2, relative_attention=True,
        position_buckets=16, share_att_key=True, pos_att_type=["p2c", "c2p"], norm_rel_ebd="layer_norm",
        position_biased_input=False, id2label={0: "neutral", 1: "entailment", 2: "contradiction"},
    )  # fmt: skip
    torch.manual_seed(0)
    transformers.DebertaV2ForSequenceClassification(config).save_pretrained(folder)
    return folder


def spec(folder, **settings):
    return TransformersSpec(
        backend="transformers", model=str(folder), revision="1", **{"device": "cpu"} | settings
    )


def load(folder, **settings):
    return LocalModel(spec(folder, **settings))
