"""`python -m benchmarks.convert MODEL REVISION FILE`: a SmolLM3 checkpoint as a bfloat16 GGUF file.

It runs in the peers' environment. llama.cpp's packages leave out its own converter.
"""

import sys
from pathlib import Path

import gguf
import torch
from transformers import AutoModelForCausalLM, AutoTokenizer
from transformers.utils import cached_file


def convert(name: str, revision: str, path: Path) -> None:
    model = AutoModelForCausalLM.from_pretrained(name, revision=revision, dtype=torch.bfloat16)
    config, partial = model.config, path.with_suffix(".partial")
    writer = gguf.GGUFWriter(partial, config.model_type)
    writer.add_file_type(gguf.LlamaFileType.MOSTLY_BF16)
    writer.add_block_count(config.num_hidden_layers)
    writer.add_context_length(config.max_position_embeddings)
    writer.add_embedding_length(config.hidden_size)
    writer.add_feed_forward_length(config.intermediate_size)
    writer.add_head_count(config.num_attention_heads)
    writer.add_head_count_kv(config.num_key_value_heads)
    writer.add_layer_norm_rms_eps(config.rms_norm_eps)
    writer.add_rope_freq_base(config.rope_parameters["rope_theta"])

    tokenizer = AutoTokenizer.from_pretrained(name, revision=revision)
    kinds = [gguf.TokenType.NORMAL] * config.vocab_size
    for index, token in tokenizer.added_tokens_decoder.items():
        kinds[index] = gguf.TokenType.CONTROL if token.special else gguf.TokenType.USER_DEFINED
    writer.add_tokenizer_model("gpt2")
    writer.add_tokenizer_pre("llama-bpe")
    writer.add_token_list(tokenizer.convert_ids_to_tokens(range(config.vocab_size)))
    writer.add_token_types(kinds)
    folder = Path(cached_file(name, "tokenizer.json", revision=revision)).parent
    writer.add_token_merges(gguf.SpecialVocab(folder, load_merges=True).merges)
    writer.add_eos_token_id(tokenizer.eos_token_id)

    names = gguf.get_tensor_name_map(gguf.MODEL_ARCH.SMOLLM3, config.num_hidden_layers)
    for key, weight in model.requires_grad_(False).named_parameters():
        if key.endswith(("q_proj.weight", "k_proj.weight")):
            # transformers rotates a head's two halves against each other, and llama.cpp its neighbours.
            half = config.hidden_size // config.num_attention_heads // 2
            weight = weight.view(-1, 2, half, config.hidden_size).transpose(1, 2).reshape(weight.shape)
        target = names.get_name(key, try_suffixes=[".weight"])
        if weight.dim() == 1:
            writer.add_tensor(target, weight.float().numpy())
        else:
            writer.add_tensor(
                target, weight.view(torch.uint8).numpy(), raw_dtype=gguf.GGMLQuantizationType.BF16
            )
    writer.write_header_to_file()
    writer.write_kv_data_to_file()
    writer.write_tensors_to_file()
    writer.close()
    partial.replace(path)


if __name__ == "__main__":
    convert(sys.argv[1], sys.argv[2], Path(sys.argv[3]))
