"""Exports a Hugging Face text encoder to ONNX. Usage: export_embedder.py MODEL_FOLDER OUTPUT_FILE."""

import sys

import torch
from transformers import AutoModel


class TokenVectors(torch.nn.Module):
    """The encoder with plain tensors in and out. Pooling is left to the caller."""

    def __init__(self, folder: str) -> None:
        super().__init__()
        self.encoder = AutoModel.from_pretrained(
            folder, attn_implementation="eager", dtype=torch.float32
        )

    def forward(
        self, input_ids: torch.Tensor, attention_mask: torch.Tensor
    ) -> torch.Tensor:
        output = self.encoder(input_ids=input_ids, attention_mask=attention_mask)
        vectors: torch.Tensor = output.last_hidden_state
        return vectors


def export(folder: str, output_file: str) -> None:
    # The example is padded, so that tracing keeps the attention mask in the graph.
    input_ids = torch.tensor([[5, 6, 7, 8], [5, 6, 0, 0]])
    attention_mask = torch.tensor([[1, 1, 1, 1], [1, 1, 0, 0]])
    inputs = ["input_ids", "attention_mask"]
    outputs = ["last_hidden_state"]
    torch.onnx.export(
        TokenVectors(folder).eval(),
        (input_ids, attention_mask),
        output_file,
        input_names=inputs,
        output_names=outputs,
        dynamic_axes={name: {0: "batch", 1: "tokens"} for name in inputs + outputs},
        opset_version=17,
        dynamo=False,
    )


if __name__ == "__main__":
    export(sys.argv[1], sys.argv[2])
