import unittest

from refunds import decide


class DecideTest(unittest.TestCase):
    def test_no_requests_need_no_decisions(self):
        self.assertEqual(decide([]), [])
