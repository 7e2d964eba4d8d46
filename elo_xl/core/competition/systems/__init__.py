"""Who meets whom in a Swiss, a round robin or a knockout. Players go by their seeds, from 0."""
