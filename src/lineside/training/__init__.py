"""Data sets, trainers and scoring. Only the network trainers import torch."""
