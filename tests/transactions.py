"""A short way for a test to write to a database."""


async def transact(database, function):
    """Call a function with a synchronous connection, in one write transaction, and return its result."""
    async with database.write() as connection:
        return await connection.run_sync(function)
