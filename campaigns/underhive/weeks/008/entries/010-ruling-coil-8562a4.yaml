ruling: adjust
gang: coil
credits: 40
reason: Best painted gang of the month
