# Without a file of ours, cloudflared reads the host's own, whose rules publish their other services.
no-autoupdate: true
