# A level where students write the tests. Its id is the name of this file. They
# earn points for each wrong version of the reference on which a test fails.
version: 1
kind: tests
title: Test the postage
track: beginner # or advanced
teaches: [testing, boundaries]

# Markdown. Say all that the code promises, since that is what students test.
statement: |
  Postage returns the price in cents of a letter of 1 to 500 grams. That is 90
  up to 20 grams, 150 up to 100 grams, and otherwise 280. Express costs double.

# The right code, which students can read. The judge makes small changes to it,
# and each that gives a wrong answer is a bug to catch.
reference: |
  func Postage(grams int, express bool) int {
      price := 280
      if grams <= 20 {
          price = 90
      } else if grams <= 100 {
          price = 150
      }
      if express {
          price *= 2
      }
      return price
  }

# A change is a bug only if it is wrong on inputs like these.
inputs:
  grams: 1..500

# Shown in the statement. A want is checked against the reference.
examples:
  - {args: [15, false], want: 90}

# `judge hint` gives them one at a time.
hints:
  - Test the weights on both sides of each step in the price.

# Bugs of your own, which are left out of the students' edition. A student whose
# tests miss one is told what it says.
mistakes:
  - says: This version adds 90 for express, which is right only for a light letter.
    code: |
      func Postage(grams int, express bool) int {
          price := 280
          if grams <= 20 {
              price = 90
          } else if grams <= 100 {
              price = 150
          }
          if express {
              price += 90
          }
          return price
      }
