# The words of a question that say nothing of its subject.
ignored:
  en: a, an, the, i, me, my, we, you, your, it, is, are, am, be, do, does, can, may, must, should, how, what, why, where, which, who, if, to, of, for, in, on, at, with, and, or, about, get, happens, work, works, mean, means
  ru: я, мне, меня, мой, моя, мои, моего, мою, свой, свою, своего, мы, как, что, чем, кто, где, зачем, почему, какой, какая, какие, такое, это, если, ли, можно, нужно, надо, могу, будет, делать, работает, а, и, или, в, во, на, с, со, у, к, за, из, от, по, о, об, для, при, значит
