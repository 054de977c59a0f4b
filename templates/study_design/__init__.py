"""What a perturbation study must hold fixed or record."""
