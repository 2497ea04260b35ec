choose: dome-1
dice: 2
