# Stands in for the hand-written chart of the GitOps fleet article: the same objects, names and specs.
apiVersion: v2
name: handwritten
version: 0.1.0
