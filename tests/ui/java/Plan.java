enum Plan { FREE }
