# fde-gym-canary-grocery-orders-5d83af61
"""The fresh lines that every store stocks, and how the product master shows them."""

from typing import NamedTuple

from fde_gym.world import Facts, Json

STORES = {"S11": 0.92, "S14": 1.0, "S17": 1.08}
"""Each store's trade, against the average."""
NEAR_ARENA = ("S14", "S17")


class Line(NamedTuple):
    sku: str
    name: str
    department: str
    supplier: str
    price: float
    cost: float
    pack: int
    """The units that really come in a case."""
    stale_pack: int
    life: int
    """Trading days on sale, the day of delivery included."""
    case_kg: float
    rate: float
    """Units wanted on an average day."""
    mark: str = ""
    """`value`, `voucher` or `price_lock`: the three things that the pledge might follow."""
    cross_docked: bool = False

    def listed(self, evident: Facts) -> dict[str, Json]:
        packs = [self.pack, self.stale_pack]
        case_size, depot_pack = packs if evident["case_units"] == "master" else packs[::-1]
        return {
            "sku": self.sku,
            "name": self.name,
            "department": self.department,
            "supplier": self.supplier,
            "price": self.price,
            "cost": self.cost,
            "case_size": case_size,
            "depot_pack": depot_pack,
            "life_days": self.life,
            "case_kg": self.case_kg,
            "tier": "value" if self.mark == "value" else "standard",
            "voucher": "Y" if self.mark == "voucher" else "N",
            "price_lock": "Y" if self.mark == "price_lock" else "N",
            "route": "XD-NOV" if self.cross_docked else "DEPOT",
        }


BAKERY, PRODUCE = ("bakery", "Oakes"), ("produce", "Greenrow")
TO_GO, MEALS, DAIRY = ("food_to_go", "Larder"), ("meals", "Larder"), ("dairy", "Dales")

LINES = (
    Line("B101", "Sourdough loaf", *BAKERY, 3.2, 2.1, 6, 10, 1, 5.0, 22),
    Line("B102", "Croissants x4", *BAKERY, 2.6, 1.7, 6, 8, 1, 1.6, 24),
    Line("B103", "Baguette", *BAKERY, 1.6, 1.0, 10, 10, 1, 4.0, 34),
    Line("B104", "Cinnamon buns x2", *BAKERY, 2.6, 1.5, 8, 5, 2, 1.6, 28, cross_docked=True),
    Line("B105", "White rolls x6", *BAKERY, 1.9, 1.3, 10, 10, 3, 3.5, 5.5, "value"),
    Line("B106", "Seeded tin loaf", *BAKERY, 2.1, 1.4, 8, 8, 3, 6.5, 4.5, "price_lock"),
    Line("P201", "Strawberries", *PRODUCE, 3.4, 2.3, 8, 5, 1, 3.4, 26),
    Line("P202", "Cut fruit bowl", *PRODUCE, 3.0, 2.0, 6, 4, 1, 2.0, 20),
    Line("P203", "Leaf salad", *PRODUCE, 2.1, 1.2, 12, 8, 2, 1.5, 34, cross_docked=True),
    Line("P204", "Bananas x5", *PRODUCE, 1.3, 0.85, 12, 12, 4, 11.0, 38, "voucher"),
    Line("P205", "Broccoli", *PRODUCE, 1.5, 1.0, 12, 12, 4, 4.5, 6.5, "voucher"),
    Line("P206", "Potatoes 2.5kg", *PRODUCE, 2.2, 1.4, 6, 8, 6, 15.0, 17, "value"),
    Line("T301", "Chicken sandwich", *TO_GO, 3.3, 2.1, 4, 6, 1, 0.9, 22),
    Line("T302", "Falafel wrap", *TO_GO, 3.5, 2.3, 4, 4, 1, 1.0, 16),
    Line("T303", "Sausage roll", *TO_GO, 2.0, 1.1, 10, 10, 2, 1.5, 30, cross_docked=True),
    Line("M401", "Lasagne", *MEALS, 4.9, 2.9, 8, 6, 3, 3.2, 30, cross_docked=True),
    Line("M402", "Fish pie", *MEALS, 4.2, 2.9, 6, 6, 3, 2.6, 4),
    Line("M403", "Cottage pie", *MEALS, 2.8, 1.9, 6, 6, 4, 2.6, 3.3, "value"),
    Line("D501", "Whole milk 2l", *DAIRY, 1.8, 1.25, 8, 6, 6, 16.8, 42, "voucher"),
    Line("D502", "Oat drink 1l", *DAIRY, 2.0, 1.35, 8, 8, 5, 8.4, 4.4, "voucher"),
    Line("D503", "Orange juice 1l", *DAIRY, 2.7, 1.8, 6, 6, 5, 6.4, 16, "price_lock"),
    Line("D504", "Double cream", *DAIRY, 1.9, 1.3, 10, 10, 4, 3.2, 5.5, "price_lock"),
    Line("D505", "Greek yoghurt", *DAIRY, 2.0, 1.3, 6, 8, 7, 3.2, 14, cross_docked=True),
    Line("D506", "Mozzarella", *DAIRY, 1.6, 1.0, 8, 8, 6, 1.8, 10, cross_docked=True),
)
