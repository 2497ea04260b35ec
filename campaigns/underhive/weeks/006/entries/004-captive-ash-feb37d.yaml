captive: ash
action: free
