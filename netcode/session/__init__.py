"""What peers do together: joining, choosing a host, sealing ticks and passing them on."""
