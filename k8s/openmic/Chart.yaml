apiVersion: v2
name: openmic
description: Turns a life topic into a Chinese stand-up set, then a narrated video.
type: application
version: 0.1.0
appVersion: 0.1.0
kubeVersion: '>=1.27.0-0'
