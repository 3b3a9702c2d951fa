<feed xml:base='x:y'><entry><title>A</title><link href='..//x'/><updated>2020-05-15</updated></entry></feed>
