"""The older formats, each in a module that lifts it to the present one."""
