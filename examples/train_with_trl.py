"""Train a model on FDE Gym with TRL's GRPO. See docs/trl.md.

The defaults are one tiny step on a CPU, which shows that the parts fit and teaches nothing.
"""

import argparse

import torch
from datasets import Dataset
from transformers import AutoTokenizer
from trl import GRPOConfig, GRPOTrainer
from trl.chat_template_utils import qwen2_5_chat_template, supports_tool_calling

from fde_gym.adapters.trl import dataset_rows, environment_factory, score, shaping_reward
from fde_gym.training import Shaping


def main() -> None:
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("--model", default="HuggingFaceTB/SmolLM2-135M-Instruct")
    parser.add_argument("--steps", type=int, default=1, help="optimiser steps, one task each")
    parser.add_argument("--group", type=int, default=2, help="rollouts of each task")
    parser.add_argument("--tokens", type=int, default=32, help="a rollout's, with tool results")
    parser.add_argument("--save", metavar="FOLDER", help="where to save the trained model")
    arguments = parser.parse_args()

    tokenizer = AutoTokenizer.from_pretrained(arguments.model)
    if not supports_tool_calling(tokenizer):
        # SmolLM2's template drops tools. Qwen 2.5's has them, and uses the same turn markers.
        tokenizer.chat_template = qwen2_5_chat_template

    trainer = GRPOTrainer(
        model=arguments.model,
        processing_class=tokenizer,
        train_dataset=Dataset.from_list(dataset_rows(arguments.steps)),
        environment_factory=environment_factory(),
        reward_funcs=[score, shaping_reward(Shaping(facts=0.1))],
        args=GRPOConfig(
            output_dir=arguments.save,
            max_steps=arguments.steps,
            num_generations=arguments.group,
            per_device_train_batch_size=arguments.group,
            max_completion_length=arguments.tokens,
            use_cpu=not torch.cuda.is_available(),
            logging_steps=1,
            save_strategy="no",
            report_to="none",
        ),
    )
    trainer.train()
    if arguments.save:
        trainer.save_model()


if __name__ == "__main__":
    main()
